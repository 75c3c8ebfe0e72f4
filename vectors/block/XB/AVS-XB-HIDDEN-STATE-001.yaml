id: AVS-XB-HIDDEN-STATE-001
summary: XB among system registers and a reservation
instruction: XB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
breaks: command-executable
run: XB 188, 78
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6f213fec77e00496, GLOBAL_PTR: 0xf5395c3abf43a6ba}}
  expect: {fault: IllegalInstruction}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd22d68ecc70f4986, ETEMP_ACR0: 0x64f880643f78b276}}
  expect: {fault: IllegalInstruction, system_registers: {TRAPNO_ACR0: 0x4000000000000004, TRAPARG0_ACR0: 0x100, EBARG0_ACR0: 16, EBARG_TPC_ACR0: 0x100}}
