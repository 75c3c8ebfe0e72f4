id: PTO-AVS-SYS-TLB-IALL-EXEC-001
summary: "TLB.IALL: invalidations"
instruction: TLB.IALL
origin: avs fill, with the model's results
rule: In ring 0 it retires, and leaves its bundle open and all else as it was
cases:
- name: for everything
  run: BSTART.SYS FALL; tlb.iall; lsrget 0, ->s0
  expect: {s0: 0x100}
