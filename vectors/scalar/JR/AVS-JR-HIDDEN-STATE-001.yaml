id: AVS-JR-HIDDEN-STATE-001
summary: JR among system registers and a reservation
instruction: JR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4bc89819b8af68b6], u: [28, 29, 30, 31]}
run: jr t#4, -157, unused=1
expect: {tpc: 0x4bc89819b8af677c}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcec4db3a61882d48, GLOBAL_PTR: 0xfe201614c9b04ec1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd7af8cebfb857157, ETEMP_ACR0: 0x11991551f1d48370, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
