add_clove_dialect(KernelOps clk)
