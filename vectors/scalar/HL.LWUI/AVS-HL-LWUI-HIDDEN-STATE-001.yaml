id: AVS-HL-LWUI-HIDDEN-STATE-001
summary: HL.LWUI among system registers and a reservation
instruction: HL.LWUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9fc], u: [28, 29, 30, 31], memory: {0xa38: 1b126ded}}
run: hl.lwui [t#4, 15], ->u
expect: {u: [0xed6d121b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1d7198ae57f4b021, GLOBAL_PTR: 0xd8f353631adcaee5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa13a97dd9ebf0345, ETEMP_ACR0: 0x897f99999ed744c0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
