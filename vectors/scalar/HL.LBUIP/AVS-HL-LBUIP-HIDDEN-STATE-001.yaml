id: AVS-HL-LBUIP-HIDDEN-STATE-001
summary: HL.LBUIP among system registers and a reservation
instruction: HL.LBUIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9cd], u: [28, 29, 30, 31], memory: {0x9cf: dbbd}}
run: hl.lbuip [t#4, 2], ->u, t
expect: {t: [0xbd, 24, 25, 26], u: [0xdb, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc5e5875c1ed8c184, GLOBAL_PTR: 0xf718eacb8ae29709}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe76beb20088f7d8, ETEMP_ACR0: 0xd95f1dbe17d87281, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
