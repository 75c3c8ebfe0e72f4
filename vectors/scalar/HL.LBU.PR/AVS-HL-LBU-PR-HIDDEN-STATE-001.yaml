id: AVS-HL-LBU-PR-HIDDEN-STATE-001
summary: HL.LBU.PR among system registers and a reservation
instruction: HL.LBU.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x830], u: [28, 29, 30, 13], memory: {0x83d: f7}}
run: hl.lbu.pr [t#4, u#4], ->u, t
expect: {t: [0x83d, 24, 25, 26], u: [0xf7, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3a6a97132c37835d, GLOBAL_PTR: 0xd3b4295c2fdc3727}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8d9e0ecb5bacdf8b, ETEMP_ACR0: 0x1187c8a998fd45dc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
