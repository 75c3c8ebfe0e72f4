id: AVS-SCALAR-HL-SDIP-U-RULES-001
summary: "HL.SDIP.U: bystanders"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xaa5a18c594ab453b, a1: 0x71a9d084b7a5b5b6, a2: 0x7a9, memory: {0x7b0: a704591d3dd554bc 171f8ae2ed0a3af1}}
run: hl.sdip.u a0, a1, [a2, 7]
expect: {memory: {0x7b0: 3b45ab94c5185aaa b6b5a5b784d0a971}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3604cb39d1772bbe, GLOBAL_PTR: 0x5a9c91e6e30332ab}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9e379ede32638959, ETEMP_ACR0: 0xf78bf6baac983756, EBARG_TPC_ACR0: 0}}
