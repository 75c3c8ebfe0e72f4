id: AVS-HL-SWP-U-HIDDEN-STATE-001
summary: HL.SWP.U among system registers and a reservation
instruction: HL.SWP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0x595, 26, 0x95d62904248d4eaf], u: [28, 29, -5, 0x44e66d25c7f6b26], memory: {0x590: 4fbb503569936ed9}}
run: hl.swp.u t#4, u#4, [t#2, u#3]
expect: {memory: {0x590: af4e8d24266b7f5c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3e93d8fed573a74f, GLOBAL_PTR: 0xd34da602862131a7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8c1ed52c6fa10ee8, ETEMP_ACR0: 0x826afa2aec3d52e5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
