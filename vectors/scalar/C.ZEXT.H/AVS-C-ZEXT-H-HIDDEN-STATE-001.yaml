id: AVS-C-ZEXT-H-HIDDEN-STATE-001
summary: C.ZEXT.H among system registers and a reservation
instruction: C.ZEXT.H
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: 0x93b864a0eb8ba5a1}
run: c.zext.h s2, ->t
expect: {t: [0xa5a1]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x17f95e62cae9ff1a, GLOBAL_PTR: 0xc186166c81f24ade}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xeb099620d84e4706, ETEMP_ACR0: 0x5e758f327f2a670, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
