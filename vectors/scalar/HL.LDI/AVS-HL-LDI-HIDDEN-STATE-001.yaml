id: AVS-HL-LDI-HIDDEN-STATE-001
summary: HL.LDI among system registers and a reservation
instruction: HL.LDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x508], u: [28, 29, 30, 31], memory: {0x4d8: f5d26ee21fe55984}}
run: hl.ldi [t#4, -6], ->u
expect: {u: [0x8459e51fe26ed2f5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x41404b0461e885ab, GLOBAL_PTR: 0xa7367c37589cfe34}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x236ab54e18a4b4f1, ETEMP_ACR0: 0x7103c0ae1bc51c8e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
