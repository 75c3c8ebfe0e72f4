id: AVS-LBU-PCR-HIDDEN-STATE-001
summary: LBU.PCR among system registers and a reservation
instruction: LBU.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x47c: a3}}
run: lbu.pcr [223], ->u
expect: {u: [0xa3, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x582c11183f6f1f68, GLOBAL_PTR: 0xfd2f5d94e4f27e48}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7bd7d89b8ee4cd4b, ETEMP_ACR0: 0x11c16b7df11106d6, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
