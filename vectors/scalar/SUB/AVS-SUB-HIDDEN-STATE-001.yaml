id: AVS-SUB-HIDDEN-STATE-001
summary: SUB among system registers and a reservation
instruction: SUB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x950a5a21cf1138f2], u: [28, 29, 30, 0xa211d1f45a34931a]}
run: sub t#4, u#4<<9, ->u
expect: {u: [0x7166716d65eb04f2, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x768cb41750a4108f, GLOBAL_PTR: 0xca463cc07fa10f0e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xbf078d60b6d158e2, ETEMP_ACR0: 0x161b0dc20d5a3af, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
