id: AVS-HL-SB-PR-HIDDEN-STATE-001
summary: HL.SB.PR among system registers and a reservation
instruction: HL.SB.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, -13, 0xb6de1718c0a93643], u: [28, 29, 30, 0xab6], memory: {0xaa9: 33}}
run: hl.sb.pr t#4, [u#4, t#3], ->u
expect: {u: [0xaa9, 28, 29, 30], memory: {0xaa9: 43}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x621df5c79b3097ee, GLOBAL_PTR: 0x2820d99ea2d9a035}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x988d63d3158464e6, ETEMP_ACR0: 0x3d254127c934abd7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
