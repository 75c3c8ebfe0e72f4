id: AVS-C-LDI-HIDDEN-STATE-001
summary: C.LDI among system registers and a reservation
instruction: C.LDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x998], u: [28, 29, 30, 31], memory: {0x968: 518f85247bc4ae2d}}
run: c.ldi [t#4, -6], ->t
expect: {t: [0x2daec47b24858f51, 24, 25, 26]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x78f20f588bda5186, GLOBAL_PTR: 0x23348e1badf4b01b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x21d34ece4fe890a4, ETEMP_ACR0: 0xba881a087ad70307, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
