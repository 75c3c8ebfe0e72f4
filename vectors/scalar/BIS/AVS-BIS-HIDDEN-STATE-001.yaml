id: AVS-BIS-HIDDEN-STATE-001
summary: BIS among system registers and a reservation
instruction: BIS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s5: -91, t: [24, 25, 0xc0d508a83331b08f]}
run: bis t#3, 53, 45, ->s5
expect: {s5: 0xfff508abffffffff}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3d76c1ccb0f6bba8, GLOBAL_PTR: 0x2676d15710c60dad}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4d08643860ba182f, ETEMP_ACR0: 0xbfa7f8055685f0f9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
