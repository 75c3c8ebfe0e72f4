id: AVS-HL-SDI-UPR-HIDDEN-STATE-001
summary: HL.SDI.UPR among system registers and a reservation
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x72bc9ee29bc384ac], u: [28, 29, 30, 0x55b], memory: {0x560: a7cfa8d9fe136cc0}}
run: hl.sdi.upr t#4, [u#4, 5], ->u
expect: {u: [0x560, 28, 29, 30], memory: {0x560: ac84c39be29ebc72}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8847db087cf0ff94, GLOBAL_PTR: 0x10a9411fb8809e6c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3668bf9ace49591e, ETEMP_ACR0: 0x5b9657f764210c4a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
