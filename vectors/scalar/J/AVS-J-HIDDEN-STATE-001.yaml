id: AVS-J-HIDDEN-STATE-001
summary: J among system registers and a reservation
instruction: J
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: j 0
expect: {tpc: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x68219650aded7811, GLOBAL_PTR: 0xeff57994ebf28baf}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x39e73ab75d9b0b83, ETEMP_ACR0: 0x59a0307bcb78867f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
