id: AVS-HL-SHI-PR-HIDDEN-STATE-001
summary: HL.SHI.PR among system registers and a reservation
instruction: HL.SHI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7e39ef78db67366a], u: [28, 29, 30, 0x962], memory: {0x95c: 71fd}}
run: hl.shi.pr t#4, [u#4, -3], ->u
expect: {u: [0x95c, 28, 29, 30], memory: {0x95c: 6a36}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcbeab143431bcbc7, GLOBAL_PTR: 0x17985edf71bf2633}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf4714f1f77d3d35d, ETEMP_ACR0: 0x67480f0931dde0eb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
