id: AVS-SCALAR-C-SWI-RULES-001
summary: "C.SWI: bystanders"
instruction: C.SWI
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x53c, memory: {0x538: cf1f6cdb}}
run: c.swi t#1, [a0, -1]
expect: {memory: {0x538: 85c9e321}}
cases:
- name: among other values
  given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0xade38b4c21e3c985, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {t: [0xade38b4c21e3c985], reservation: 0xb80, system_registers: {THREAD_PTR: 0x1dc98fc13c2ce76d, GLOBAL_PTR: 0xcdd71f9dd2f1280b}}
- name: among the trap registers
  given: {t: [0xade38b4c21e3c985], system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x69ce887a7913cda6, ETEMP_ACR0: 0xe25d165e2424df7b, EBARG_TPC_ACR0: 0}}
