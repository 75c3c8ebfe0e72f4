id: PTO-AVS-SYS-TLB-IV-EXEC-001
summary: "TLB.IV: invalidations"
instruction: TLB.IV
origin: avs fill, with the model's results
rule: In ring 0 it retires, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; tlb.iv a0; lsrget 0, ->s0
expect: {s0: 0x100}
cases:
- name: for 0x0
- name: for 0x1
  given: {a0: 1}
- name: for 0x7fffffffffff
  given: {a0: 0x7fffffffffff}
- name: for -0x800000000000
  given: {a0: 0xffff800000000000}
- name: for -0x1
  given: {a0: -1}
