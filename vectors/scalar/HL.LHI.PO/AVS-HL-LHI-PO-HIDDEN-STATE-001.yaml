id: AVS-HL-LHI-PO-HIDDEN-STATE-001
summary: HL.LHI.PO among system registers and a reservation
instruction: HL.LHI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa00], u: [28, 29, 30, 31], memory: {0xa00: edf9}}
run: hl.lhi.po [t#4, 15], ->u, t
expect: {t: [0xa1e, 24, 25, 26], u: [0xfffffffffffff9ed, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc91ef4f24c25a539, GLOBAL_PTR: 0x45e9935af9ad8f44}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcad431175440dd26, ETEMP_ACR0: 0x236d7191fb9943df, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
