id: AVS-HL-SWI-PR-HIDDEN-STATE-001
summary: HL.SWI.PR among system registers and a reservation
instruction: HL.SWI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xb161e50e4607a4], u: [28, 29, 30, 0xaf4], memory: {0xafc: dbf089c8}}
run: hl.swi.pr t#4, [u#4, 2], ->u
expect: {u: [0xafc, 28, 29, 30], memory: {0xafc: a407460e}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4237a2b8b22462c5, GLOBAL_PTR: 0x8636fd94d22a5013}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x55e9424fc066b1ae, ETEMP_ACR0: 0x2ed38bbed64b719, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
