id: AVS-HL-LBUI-PO-HIDDEN-STATE-001
summary: HL.LBUI.PO among system registers and a reservation
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6de], u: [28, 29, 30, 31], memory: {0x6de: a1}}
run: hl.lbui.po [t#4, 10], ->u, t
expect: {t: [0x6e8, 24, 25, 26], u: [0xa1, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x89f319164bf7b219, GLOBAL_PTR: 0x273dcbf92012935c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x895e7fc577b25a72, ETEMP_ACR0: 0xb074a85eafee50f1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
