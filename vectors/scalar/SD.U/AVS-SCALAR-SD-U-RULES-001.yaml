id: AVS-SCALAR-SD-U-RULES-001
summary: "SD.U: bystanders"
instruction: SD.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x50785cdbadda4f53, a1: 0x82a, a2: -2, memory: {0x828: 4d25d16450a86b64}}
run: sd.u a0, [a1, a2]
expect: {memory: {0x828: 534fdaaddb5c7850}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7999693a227a4c2b, GLOBAL_PTR: 0x6848c609deb74806}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe55551f54daf5637, ETEMP_ACR0: 0x647e896e960918d5, EBARG_TPC_ACR0: 0}}
