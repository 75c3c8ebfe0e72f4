id: AVS-LDI-U-HIDDEN-STATE-001
summary: LDI.U among system registers and a reservation
instruction: LDI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8e1], u: [28, 29, 30, 31], memory: {0x8e8: 436b3d46beec3d94}}
run: ldi.u [t#4, 7], ->u
expect: {u: [0x943decbe463d6b43, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3f16a5accda79769, GLOBAL_PTR: 0xeabe857eddfa1fb5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3b783432c452c98d, ETEMP_ACR0: 0x1a21d20b8dc3c7e2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
