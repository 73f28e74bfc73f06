//===- Npy.cpp - NumPy's file format --------------------------------------===//
//
// A file is a magic string, a version, the length of a header, the header (a
// Python dictionary literal) and the elements.
//
//===----------------------------------------------------------------------===//

#include "clove/Runner/Npy.h"

#include "clove/runtime/runtime.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/MemoryBuffer.h"

#include <algorithm>
#include <cstring>

using namespace mlir;
using namespace mlir::clove;
using llvm::Expected;

namespace {

constexpr StringLiteral magic = "\x93NUMPY";

struct Dtype {
  StringLiteral code;
  StringLiteral name;
  std::optional<clove_element_type> element;
};

/// Those without an element type are here to be named in errors.
constexpr Dtype dtypes[] = {
    {"f4", "float32", CLOVE_F32},    {"f2", "float16", CLOVE_F16},
    {"i1", "int8", CLOVE_I8},        {"i2", "int16", CLOVE_I16},
    {"i4", "int32", CLOVE_I32},      {"i8", "int64", CLOVE_I64},
    {"u1", "uint8", CLOVE_U8},       {"b1", "bool", CLOVE_BOOL},
    {"f8", "float64", std::nullopt}, {"u2", "uint16", std::nullopt},
    {"u4", "uint32", std::nullopt},  {"u8", "uint64", std::nullopt}};

struct Header {
  StringRef descr;
  bool fortranOrder = false;
  SmallVector<int64_t> shape;
};

/// Parses the subset of Python that headers are written in.
class HeaderParser {
public:
  explicit HeaderParser(StringRef text) : rest(text) {}

  Expected<Header> parse() {
    if (!accept("{") || !parseList("}", [&] { return parseEntry(); }) ||
        !rest.trim().empty())
      return makeError("its header is not that of a plain array, at '{0}'",
                       printable(rest.trim()));
    if (!hasDescr || !hasOrder || !hasShape)
      return makeError("its header lacks 'descr', 'fortran_order' or 'shape'");
    return header;
  }

  static std::string printable(StringRef text) {
    std::string result;
    llvm::raw_string_ostream(result).write_escaped(text.take_front(32));
    return result;
  }

private:
  bool accept(StringRef token) {
    rest = rest.ltrim();
    return rest.consume_front(token);
  }

  bool parseList(StringRef close, function_ref<bool()> parseItem) {
    while (!accept(close)) {
      if (!parseItem())
        return false;
      if (!accept(","))
        return accept(close);
    }
    return true;
  }

  bool parseString(StringRef &text) {
    for (StringRef quote : {"'", "\""}) {
      if (accept(quote)) {
        std::tie(text, rest) = rest.split(quote);
        return true;
      }
    }
    return false;
  }

  bool parseSize() {
    int64_t size = 0;
    rest = rest.ltrim();
    if (rest.starts_with("-") || rest.consumeInteger(10, size))
      return false;
    rest.consume_front("L"); // Python 2 marks long integers.
    header.shape.push_back(size);
    return header.shape.size() <= CLOVE_MAX_RANK;
  }

  bool parseEntry() {
    StringRef key;
    if (!parseString(key) || !accept(":"))
      return false;
    if (key == "descr" && !std::exchange(hasDescr, true))
      return parseString(header.descr);
    if (key == "shape" && !std::exchange(hasShape, true))
      return accept("(") && parseList(")", [&] { return parseSize(); });
    if (key == "fortran_order" && !std::exchange(hasOrder, true)) {
      header.fortranOrder = accept("True");
      return header.fortranOrder || accept("False");
    }
    return false;
  }

  StringRef rest;
  Header header;
  bool hasDescr = false, hasOrder = false, hasShape = false;
};

} // namespace

static const Dtype &getDtype(clove_element_type element) {
  return *llvm::find_if(
      dtypes, [&](const Dtype &dtype) { return dtype.element == element; });
}

/// As Python prints a tuple.
static std::string formatShape(ArrayRef<int64_t> shape) {
  auto sizes = llvm::map_range(shape, [](int64_t size) {
    return size == CLOVE_DYNAMIC ? "?" : std::to_string(size);
  });
  return "(" + llvm::join(sizes, ", ") + (shape.size() == 1 ? ",)" : ")");
}

/// Removes everything before the elements from `file`.
static Expected<Header> consumeHeader(StringRef &file) {
  if (file.starts_with("PK"))
    return makeError("found a zip archive such as .npz, but wanted one array, "
                     "as numpy.save writes it");
  if (!file.consume_front(magic))
    return makeError("found '{0}', but wanted a .npy file, as numpy.save "
                     "writes it",
                     HeaderParser::printable(file.take_front(magic.size())));

  auto take = [&](size_t bytes, StringRef &part) {
    part = file.take_front(bytes);
    file = file.substr(bytes);
    return part.size() == bytes;
  };
  const char *truncated = "the file is truncated within its header";
  StringRef version, length, text;
  if (!take(2, version))
    return makeError(truncated);
  unsigned major = version.bytes_begin()[0], minor = version.bytes_begin()[1];
  if (major < 1 || major > 3 || minor != 0)
    return makeError("found format {0}.{1}, but wanted 1.0, 2.0 or 3.0", major,
                     minor);
  using namespace llvm::support::endian;
  if (!take(major == 1 ? 2 : 4, length) ||
      !take(major == 1 ? read16le(length.data()) : read32le(length.data()),
            text))
    return makeError(truncated);
  return HeaderParser(text).parse();
}

static Expected<ArrayType> checkType(const Header &header,
                                     const ArrayType &wanted) {
  StringRef code = header.descr;
  if (!code.empty() && StringRef("<>|=").contains(code.front()))
    code = code.drop_front();
  const Dtype *dtype = llvm::find_if(
      dtypes, [&](const Dtype &dtype) { return dtype.code == code; });
  bool known = dtype != std::end(dtypes);
  ArrayType found{wanted.element, header.shape};
  if (known && dtype->element == wanted.element && wanted.accepts(found))
    return found;
  return makeError("found {0} of shape {1}, but wanted {2} of shape {3}",
                   known ? dtype->name.str()
                         : "'" + HeaderParser::printable(header.descr) + "'",
                   formatShape(header.shape), getDtype(wanted.element).name,
                   formatShape(wanted.shape));
}

/// Fills `array` from elements whose first axis varies fastest.
static void copyFromFortranOrder(const char *source, const Array &array) {
  // Axes of size 1 would only lengthen each carry.
  SmallVector<int64_t> shape(array.getType().shape), strides;
  llvm::erase(shape, 1);
  auto width =
      static_cast<int64_t>(clove_element_size(array.getType().element));
  for (int64_t stride = width; strides.size() < shape.size();) {
    strides.push_back(stride);
    stride *= shape[strides.size() - 1];
  }
  SmallVector<int64_t> position(shape.size());
  char *target = array.getData().data();
  int64_t offset = 0;
  for (int64_t index : llvm::seq(array.size())) {
    std::memcpy(target + index * width, source + offset, width);
    for (size_t axis : llvm::reverse(llvm::seq(shape.size()))) {
      offset += strides[axis];
      if (++position[axis] < shape[axis])
        break;
      offset -= std::exchange(position[axis], 0) * strides[axis];
    }
  }
}

/// Puts low bytes first and makes each Boolean 0 or 1. Pages of a mapped file
/// are only written, and so copied, where they change.
static void normalize(const Array &array, bool bigEndian) {
  MutableArrayRef<char> data = array.getData();
  size_t width = clove_element_size(array.getType().element);
  if (bigEndian && width > 1)
    for (char *at = data.begin(); at != data.end(); at += width)
      std::reverse(at, at + width);
  if (array.getType().element == CLOVE_BOOL)
    for (char &byte : data)
      if (byte & ~1)
        byte = 1;
}

Expected<Array>
mlir::clove::parseNpy(std::shared_ptr<llvm::WritableMemoryBuffer> file,
                      const ArrayType &wanted) {
  StringRef rest(file->getBufferStart(), file->getBufferSize());
  Expected<Header> header = consumeHeader(rest);
  if (!header)
    return header.takeError();
  Expected<ArrayType> type = checkType(*header, wanted);
  if (!type)
    return type.takeError();
  std::optional<int64_t> bytes = type->getBytes();
  if (!bytes)
    return makeError("the size of shape {0} overflows 64 bits",
                     formatShape(type->shape));
  if (rest.size() != static_cast<size_t>(*bytes))
    return makeError("the file is {0}: found {1} bytes of elements, but wanted "
                     "{2} for shape {3}",
                     rest.size() < static_cast<size_t>(*bytes) ? "truncated"
                                                               : "too long",
                     rest.size(), *bytes, formatShape(type->shape));

  char *elements = file->getBufferEnd() - rest.size();
  bool inPlace = !header->fortranOrder &&
                 llvm::isAddrAligned(llvm::Align(Array::alignment), elements);
  Expected<Array> array =
      inPlace ? Array(*type, {file, elements}) : Array::allocate(*type);
  if (!array || array->size() == 0)
    return array;
  if (header->fortranOrder)
    copyFromFortranOrder(elements, *array);
  else if (!inPlace)
    llvm::copy(rest, array->getData().begin());
  normalize(*array, header->descr.starts_with(">"));
  return array;
}

Expected<Array> mlir::clove::readNpy(StringRef path, const ArrayType &wanted) {
  auto file = llvm::WritableMemoryBuffer::getFile(
      path, /*IsVolatile=*/false, llvm::Align(Array::alignment));
  if (!file)
    return llvm::createFileError(path, file.getError());
  Expected<Array> array = parseNpy(std::move(*file), wanted);
  if (!array)
    return llvm::createFileError(path, array.takeError());
  return array;
}

void mlir::clove::writeNpy(raw_ostream &stream, const Array &array) {
  const ArrayType &type = array.getType();
  std::string header = llvm::formatv(
      "{{'descr': '{0}{1}', 'fortran_order': False, 'shape': {2}, }",
      clove_element_size(type.element) == 1 ? '|' : '<',
      getDtype(type.element).code, formatShape(type.shape));
  // The magic string, the version, the length and the closing newline.
  constexpr size_t framing = magic.size() + 5;
  header.resize(
      llvm::alignTo(header.size() + framing, Array::alignment) - framing, ' ');
  stream << magic << '\1' << '\0';
  llvm::support::endian::write<uint16_t>(stream, header.size() + 1,
                                         llvm::endianness::little);
  stream << header << '\n';
  stream.write(array.getData().data(), array.getData().size());
}
