id: AVS-HL-LWI-U-HIDDEN-STATE-001
summary: HL.LWI.U among system registers and a reservation
instruction: HL.LWI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6d2], u: [28, 29, 30, 31], memory: {0x6c8: 5b91732e}}
run: hl.lwi.u [t#4, -10], ->u
expect: {u: [0x2e73915b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe05e9d8b0e2f25b9, GLOBAL_PTR: 0x25baea1ecbaf93c9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc4dd5896187279c5, ETEMP_ACR0: 0x8b4b751621cc60ee, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
