id: AVS-HL-LWI-PO-HIDDEN-STATE-001
summary: HL.LWI.PO among system registers and a reservation
instruction: HL.LWI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x474], u: [28, 29, 30, 31], memory: {0x474: 531197b2}}
run: hl.lwi.po [t#4, 15], ->u, t
expect: {t: [0x4b0, 24, 25, 26], u: [0xffffffffb2971153, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xef005d1592082b45, GLOBAL_PTR: 0xc81737bad8aaea32}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc977cc4abe6d259b, ETEMP_ACR0: 0x1012a8221bf3485a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
