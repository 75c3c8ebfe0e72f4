id: AVS-SRLW-HIDDEN-STATE-001
summary: SRLW among system registers and a reservation
instruction: SRLW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x2c9dbd1b5cb18cdf, a5: -91, t: [0xd2c069b2b69d0ed9]}
run: srlw t#1, a0, ->a5
expect: {a5: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x466e902228e0fc3d, GLOBAL_PTR: 0x453d7a4f6faf6311}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1c34569b2af3e31, ETEMP_ACR0: 0x4710c7c19b332408, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
