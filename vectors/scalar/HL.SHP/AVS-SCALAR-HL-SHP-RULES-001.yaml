id: AVS-SCALAR-HL-SHP-RULES-001
summary: "HL.SHP: bystanders"
instruction: HL.SHP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x2233ead1549f7f6e, a1: 0x460d76d80708e01b, a2: 0x5ca, a3: -11, memory: {0x5b4: f31a1b62}}
run: hl.shp a0, a1, [a2, a3<<1]
expect: {memory: {0x5b4: 6e7f1be0}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc1030a196a700c38, GLOBAL_PTR: 0xc58c03cb9440fa9d}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7f5b77f2f512c56a, ETEMP_ACR0: 0x6ebcab6577d4cefc, EBARG_TPC_ACR0: 0}}
