id: AVS-SH-HIDDEN-STATE-001
summary: SH among system registers and a reservation
instruction: SH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, -3, 26, 0x4e0a0668fe51e56d], u: [28, 29, 30, 0x7e2], memory: {0x7dc: 89a7}}
run: sh t#4, [u#4, t#2<<1]
expect: {memory: {0x7dc: 6de5}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5ae08fab5b31fbaa, GLOBAL_PTR: 0x44dc2476d8471592}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe34f10910de9e544, ETEMP_ACR0: 0x803da6872313495, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
