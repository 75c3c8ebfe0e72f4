id: AVS-HL-SDI-PO-HIDDEN-STATE-001
summary: HL.SDI.PO among system registers and a reservation
instruction: HL.SDI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xf3fdd23ed5b4864b], u: [28, 29, 30, 0x880], memory: {0x880: c749ee152dbeba23}}
run: hl.sdi.po t#4, [u#4, -10], ->u
expect: {u: [0x830, 28, 29, 30], memory: {0x880: 4b86b4d53ed2fdf3}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x492295d6bbf1eb67, GLOBAL_PTR: 0x2ee7aec7072b2591}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x39ed86aade8a6394, ETEMP_ACR0: 0x13794adad0956624, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
