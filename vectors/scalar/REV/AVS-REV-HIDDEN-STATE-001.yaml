id: AVS-REV-HIDDEN-STATE-001
summary: REV among system registers and a reservation
instruction: REV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: -91, s3: 0xa08710a93f95980f}
run: rev s3, 21, 58, ->a4
expect: {a4: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcb42b6c36e28e8f5, GLOBAL_PTR: 0xcb75a45aa7de1eb1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb692d44de67fb3be, ETEMP_ACR0: 0x94e89c26dcc91800, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
