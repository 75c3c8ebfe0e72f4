id: AVS-HL-LH-PO-HIDDEN-STATE-001
summary: HL.LH.PO among system registers and a reservation
instruction: HL.LH.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x708], u: [28, 29, 30, 9], memory: {0x708: 53ed}}
run: hl.lh.po [t#4, u#4], ->u, t
expect: {t: [0x711, 24, 25, 26], u: [0xffffffffffffed53, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x256407bf6e1bbd5a, GLOBAL_PTR: 0xd00047db24f1bcb4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa54cb933d42e3cf4, ETEMP_ACR0: 0xdda096de3bb536c3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
