id: AVS-HL-LB-PO-HIDDEN-STATE-001
summary: HL.LB.PO among system registers and a reservation
instruction: HL.LB.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x718], u: [28, 29, 30, -13], memory: {0x718: 27}}
run: hl.lb.po [t#4, u#4], ->u, t
expect: {t: [0x70b, 24, 25, 26], u: [39, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e8e7fa50cc6c2b5, GLOBAL_PTR: 0x424d2074df7916c9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x35ddeafff1952981, ETEMP_ACR0: 0xb6ae7a5a4cd519a0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
