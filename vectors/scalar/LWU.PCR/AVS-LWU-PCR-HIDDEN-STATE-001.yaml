id: AVS-LWU-PCR-HIDDEN-STATE-001
summary: LWU.PCR among system registers and a reservation
instruction: LWU.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9a8: 636faa2a}}
run: lwu.pcr [0x22a], ->u
expect: {u: [0x2aaa6f63, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x93fb8ad35fbdc8b1, GLOBAL_PTR: 0x14b57246cc60c6b6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x213e8491c2dffe26, ETEMP_ACR0: 0x556f64ab8dc1c68b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
