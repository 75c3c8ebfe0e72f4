id: AVS-LB-HIDDEN-STATE-001
summary: LB among system registers and a reservation
instruction: LB
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x67f], u: [28, 29, 30, -7], memory: {0x678: bb}}
run: lb [t#4, u#4], ->u
expect: {u: [-69, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xac44c27f5127e913, GLOBAL_PTR: 0xa8ab22455e70d904}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdcb38bc264aa822f, ETEMP_ACR0: 0xd24854ba4e772dd5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
