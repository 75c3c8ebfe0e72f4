id: AVS-LWUI-U-HIDDEN-STATE-001
summary: LWUI.U among system registers and a reservation
instruction: LWUI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x63c], u: [28, 29, 30, 31], memory: {0x648: 4fbf85a6}}
run: lwui.u [t#4, 12], ->u
expect: {u: [0xa685bf4f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3350cd32b47cea69, GLOBAL_PTR: 0xbb545e0d8a8cd659}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x37b284c82f358af1, ETEMP_ACR0: 0x94927d29e618d8f9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
