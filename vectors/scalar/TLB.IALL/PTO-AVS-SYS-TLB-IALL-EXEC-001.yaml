id: PTO-AVS-SYS-TLB-IALL-EXEC-001
summary: TLB.IALL retires in ring 0
instruction: TLB.IALL
origin: avs fill, with the model's results
rule: In ring 0 it retires, and leaves its bundle open and the state as it was
cases:
- name: for everything
  run: BSTART.SYS FALL; tlb.iall; lsrget 0, ->a1
  expect: {a1: 0x100}
