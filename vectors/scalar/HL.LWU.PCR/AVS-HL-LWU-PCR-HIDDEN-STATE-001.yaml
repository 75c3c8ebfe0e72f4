id: AVS-HL-LWU-PCR-HIDDEN-STATE-001
summary: HL.LWU.PCR among system registers and a reservation
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x490: bb0586b6}}
run: hl.lwu.pcr [228], ->u
expect: {u: [0xb68605bb, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe280446bebe45036, GLOBAL_PTR: 0x96c9359c5f713466}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x845d00761d1fafc2, ETEMP_ACR0: 0xbcf1545dd1328daa, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
