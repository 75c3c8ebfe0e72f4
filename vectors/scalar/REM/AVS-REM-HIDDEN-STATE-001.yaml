id: AVS-REM-HIDDEN-STATE-001
summary: REM among system registers and a reservation
instruction: REM
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {ra: 0x4d57, x1: 0xb373061e64b14a5a}
run: rem x1, ra, ->ra
expect: {ra: 0xffffffffffffec5e}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe5b36cc47ab29928, GLOBAL_PTR: 0x273cb1cd2a5d8111}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x222bac0d012fdea3, ETEMP_ACR0: 0xdb6efb8051b0ee6f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
