id: AVS-HL-LDI-U-HIDDEN-STATE-001
summary: HL.LDI.U among system registers and a reservation
instruction: HL.LDI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x5db], u: [28, 29, 30, 31], memory: {0x5e0: 3da3d7554c987347}}
run: hl.ldi.u [t#4, 5], ->u
expect: {u: [0x4773984c55d7a33d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7fe16249bf5cdd84, GLOBAL_PTR: 0x4494bbfe2f5a7aa3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xeeb1359d24dd5ff0, ETEMP_ACR0: 0x3300008537d9571e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
