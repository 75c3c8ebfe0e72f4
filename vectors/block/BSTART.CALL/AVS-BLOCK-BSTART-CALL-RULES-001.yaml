id: AVS-BLOCK-BSTART-CALL-RULES-001
summary: "BSTART.CALL: bystanders"
instruction: BSTART.CALL
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.CALL -0x6db, 30, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect:
- {tpc: 0xfffffffffffff34a, ra: 0x13e, s0: 0x100, s1: 0xfffffffffffff34a, s2: 0xb0}
- {tpc: 0xfffffffffffff34a, ra: 0x13e, s0: 0x100, s1: 0xfffffffffffff34a, s2: 0x90}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa454a9a14eac5aa4, GLOBAL_PTR: 0x38f6fad13dccc0e3}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7c1530a85901a255, ETEMP_ACR0: 0x523345f2bd59155, EBARG_TPC_ACR0: 0}}
