id: AVS-LHU-HIDDEN-STATE-001
summary: LHU among system registers and a reservation
instruction: LHU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x80c], u: [28, 29, 30, 14], memory: {0x81a: 7d78}}
run: lhu [t#4, u#4], ->u
expect: {u: [0x787d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x30c4ff8dadb54571, GLOBAL_PTR: 0xc9df801d8b6f8757}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf5fae02d59a511c3, ETEMP_ACR0: 0xd8eb66a076482f0c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
