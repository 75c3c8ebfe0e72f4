id: PTO-AVS-SYS-TLB-IA-EXEC-001
summary: "TLB.IA: invalidations"
instruction: TLB.IA
origin: avs fill, with the model's results
rule: In ring 0 it retires, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; tlb.ia a0; lsrget 0, ->s0
expect: {s0: 0x100}
cases:
- name: for 0x0
- name: for 0x1
  given: {a0: 1}
- name: for 0x8000
  given: {a0: 0x8000}
- name: for 0xffff
  given: {a0: 0xffff}
