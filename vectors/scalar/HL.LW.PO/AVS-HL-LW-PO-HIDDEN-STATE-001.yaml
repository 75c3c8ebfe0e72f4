id: AVS-HL-LW-PO-HIDDEN-STATE-001
summary: HL.LW.PO among system registers and a reservation
instruction: HL.LW.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6e8], u: [28, 29, 30, -2], memory: {0x6e8: 3f1b9aca}}
run: hl.lw.po [t#4, u#4], ->u, t
expect: {t: [0x6e6, 24, 25, 26], u: [0xffffffffca9a1b3f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbf2ed6168a516773, GLOBAL_PTR: 0x3c00231ca0d30be9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5558805e1a53c975, ETEMP_ACR0: 0x5a0d9d25a33b6d6b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
