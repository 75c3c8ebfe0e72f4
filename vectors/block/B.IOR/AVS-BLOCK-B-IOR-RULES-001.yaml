id: AVS-BLOCK-B-IOR-RULES-001
summary: "B.IOR: bystanders"
instruction: B.IOR
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a6: 46, s3: 1}
run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a6, s3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: S16 | 46 45 44}}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa0ec2c3c4783add6, GLOBAL_PTR: 0x73fa66ce4e41f36f}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf5eccf6f0aa9c4d3, ETEMP_ACR0: 0xf110ca3376d98844, EBARG_TPC_ACR0: 0}}
