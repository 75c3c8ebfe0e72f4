id: AVS-HL-LBI-PO-HIDDEN-STATE-001
summary: HL.LBI.PO among system registers and a reservation
instruction: HL.LBI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x5b8], u: [28, 29, 30, 31], memory: {0x5b8: 8b}}
run: hl.lbi.po [t#4, 3], ->u, t
expect: {t: [0x5bb, 24, 25, 26], u: [-117, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x19835b7c632ea7b9, GLOBAL_PTR: 0x4fe757bdb2495dd3}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe729d50ad3f68819, ETEMP_ACR0: 0x5a49a9821374d112, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
