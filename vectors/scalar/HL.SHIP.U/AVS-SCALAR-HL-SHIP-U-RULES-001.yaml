id: AVS-SCALAR-HL-SHIP-U-RULES-001
summary: "HL.SHIP.U: bystanders"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x87e32b372e3abb28, a1: 0xf21da40e7db5359f, a2: 0xad4, memory: {0xae0: fd7433fb}}
run: hl.ship.u a0, a1, [a2, 12]
expect: {memory: {0xae0: 28bb9f35}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd3c98f35e53b5734, GLOBAL_PTR: 0xb0db957fcaed546c}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xea05cb4b085e40a6, ETEMP_ACR0: 0x39e26cd7725a781c, EBARG_TPC_ACR0: 0}}
