id: AVS-C-LWI-HIDDEN-STATE-001
summary: C.LWI among system registers and a reservation
instruction: C.LWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7c4], u: [28, 29, 30, 31], memory: {0x7a4: 35f8b6b7}}
run: c.lwi [t#4, -8], ->t
expect: {t: [0xffffffffb7b6f835, 24, 25, 26]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf204fb94a6bc9bb5, GLOBAL_PTR: 0x98f2c77a027927e1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9e4caebf1c2f874, ETEMP_ACR0: 0x3d726dc535f00598, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
