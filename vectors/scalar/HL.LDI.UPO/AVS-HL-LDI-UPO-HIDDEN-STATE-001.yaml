id: AVS-HL-LDI-UPO-HIDDEN-STATE-001
summary: HL.LDI.UPO among system registers and a reservation
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4d8], u: [28, 29, 30, 31], memory: {0x4d8: 23a56a941ac6520a}}
run: hl.ldi.upo [t#4, -9], ->u, t
expect: {t: [0x4cf, 24, 25, 26], u: [0xa52c61a946aa523, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6b5f34adcac1d2f0, GLOBAL_PTR: 0xe0f190bd35ef68e6}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x40d10dc3ea8b5c30, ETEMP_ACR0: 0x4b8e7c749b6b901f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
