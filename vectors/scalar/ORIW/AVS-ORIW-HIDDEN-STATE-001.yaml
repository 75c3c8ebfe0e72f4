id: AVS-ORIW-HIDDEN-STATE-001
summary: ORIW among system registers and a reservation
instruction: ORIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x94ef979a84aa6ea6], u: [28, 29, 30, 31]}
run: oriw t#4, -0x1f0, ->u
expect: {u: [0xfffffffffffffeb6, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x39cf3af450869f90, GLOBAL_PTR: 0x2881b15f3724fada}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1035e6b08b3fcf72, ETEMP_ACR0: 0xb7d88777c0fff119, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
