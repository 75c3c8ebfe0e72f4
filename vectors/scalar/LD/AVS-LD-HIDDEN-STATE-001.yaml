id: AVS-LD-HIDDEN-STATE-001
summary: LD among system registers and a reservation
instruction: LD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x929], u: [28, 29, 30, 7], memory: {0x930: 1da0b0ef245f2742}}
run: ld [t#4, u#4], ->u
expect: {u: [0x42275f24efb0a01d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd415cdad476cc637, GLOBAL_PTR: 0x5e1c4144ae90080e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcd3e7dc9c9229299, ETEMP_ACR0: 0x35de674292cc9547, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
